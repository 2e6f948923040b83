import { memo, useState } from 'react';

type Props = {
  items: string[];
};

export function Cart({ items }: Props) {
  const [isOpen, setOpen] = useState(false);
  return <ul onClick={() => setOpen(!isOpen)}>{items.map((item) => <Item key={item} name={item} />)}</ul>;
}

const Item = memo(({ name }: { name: string }) => {
  return <li>{name}</li>;
});
