export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** For each type of field: when a value is wrong, what is said then, a good value, and bad ones by description. */
const TYPES = {
  text: {
    isWrong: (value) => `typeof ${value} !== 'string' || ${value}.trim() === ''`,
    rule: 'must not be empty',
    good: "'North dock'",
    bad: { blank: "'  '", 'a number': '12' },
  },
  email: {
    isWrong: (value) => `!/^[^@\\s]+@[^@\\s]+$/.test(${value} ?? '')`,
    rule: 'must be an email address',
    good: "'orders@example.com'",
    bad: { 'without a domain': "'orders@'", 'split by a space': "'or ders@example.com'" },
  },
  cents: {
    isWrong: (value) => `!Number.isInteger(${value}) || ${value} < 0`,
    rule: 'must be a whole number of cents',
    good: '1250',
    bad: { negative: '-1', fractional: '12.5' },
  },
  count: {
    isWrong: (value) => `!Number.isInteger(${value}) || ${value} < 1`,
    rule: 'must be at least 1',
    good: '3',
    bad: { zero: '0', 'a string': "'3'" },
  },
  date: {
    isWrong: (value) => `Number.isNaN(Date.parse(${value}))`,
    rule: 'must be an ISO date',
    good: "'2026-03-14'",
    bad: { 'not a date': "'soon'", 'in month 13': "'2026-13-01'" },
  },
  code: {
    isWrong: (value) => `!/^[A-Z0-9-]{2,24}$/.test(${value} ?? '')`,
    rule: 'must be capitals, digits and dashes',
    good: "'NL-204'",
    bad: { 'in lower case': "'nl-204'", 'too short': "'N'" },
  },
};

/** Name, fields with their types, and life cycle as `first verb>next verb>next`. */
const TABLE = [
  ['customer', 'name:text email:email country:code', 'lead activate>active suspend>suspended'],
  ['order', 'reference:code totalCents:cents placedOn:date', 'draft confirm>confirmed pack>packed close>closed'],
  ['invoice', 'number:code amountCents:cents dueOn:date billTo:email', 'draft issue>issued settle>paid'],
  ['shipment', 'carrier:text parcels:count tracking:code', 'booked dispatch>moving deliver>delivered'],
  ['refund', 'reason:text amountCents:cents', 'requested approve>approved pay>paid'],
  ['product', 'sku:code title:text priceCents:cents packSize:count', 'draft publish>listed retire>retired'],
  ['supplier', 'name:text contact:email leadDays:count', 'candidate vet>vetted drop>dropped'],
  ['coupon', 'code:code valueCents:cents expiresOn:date maxUses:count', 'scheduled launch>live expire>expired'],
  ['ticket', 'subject:text reporter:email', 'open assign>assigned resolve>resolved'],
  ['payout', 'account:code amountCents:cents valueOn:date', 'pending release>released reconcile>reconciled'],
  ['stocktake', 'aisle:code bins:count plannedOn:date', 'planned start>counting finish>finished'],
  ['contract', 'title:text feeCents:cents endsOn:date signer:email', 'offered sign>signed terminate>ended'],
];

export const ENTITIES = TABLE.map(([name, fields, cycle]) => {
  const [first, ...moves] = cycle.split(' ').map((step) => step.split('>'));
  const states = [first[0], ...moves.map(([, state]) => state)];
  return {
    name,
    Name: capital(name),
    table: `${name}s`,
    states,
    moves: moves.map(([verb, to], index) => ({ verb, from: states[index], to })),
    fields: fields.split(' ').map((field) => {
      const [key, type] = field.split(':');
      return { key, type, ...TYPES[type] };
    }),
  };
});
