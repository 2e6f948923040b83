package store

import (
	"context"
	"testing"
)

const (
	Open = iota
	Paid
)

var ErrClosed = errors.New("closed")

// Store keeps orders.
type Store struct {
	orders map[string]Order
}

type Saver interface {
	Save(ctx context.Context, order Order) error
}

func (s *Store) Save(ctx context.Context, order Order) error {
	s.orders[order.ID] = order
	return nil
}
