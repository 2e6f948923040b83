import { seeded } from './random.mjs';

const API = 'https://api.example.com';
const PULL = `${API}/repos/shop/backoffice/pulls/212`;
const FIRST_ID = 88100;

/** Author, line, text, and the index of the comment answered. Replies change one request and withdraw another. */
const THREADS = [
  ['reviewer-a', 1, 'Three attempts will not outlast a deploy on the receiving side. Please make it 8.'],
  ['reviewer-b', 2, 'Start from 250 ms. With 100 the first retry lands while the receiver is still restarting.'],
  ['reviewer-a', 3, 'Thirty seconds seems long for one request. Could this be 5000?'],
  ['author', 3, 'Two of the largest shops take about twenty seconds to answer at month end.', 2],
  ['reviewer-b', 7, 'Passing in send and sleep makes this easy to test. No change needed.'],
  ['author', 1, 'With the doubling, eight attempts hold a worker for about a minute. Is that acceptable?', 0],
  ['reviewer-a', 3, 'I did not know that. Leave the time-out as it is.', 2],
  [
    'reviewer-b',
    4,
    "I went through last month's failed deliveries. Most were gateways that came back within seconds, which this list covers.\n\nThe rest were receivers that limit their rate. They accept the same event a moment later, so please add 429 here, and nothing else.",
  ],
  ['reviewer-a', 1, 'No, that is too long. Make it 6.', 0],
  ['reviewer-b', 5, 'One day this could carry the version. Not in this pull request.'],
];

function user(login) {
  const url = `${API}/users/${login}`;
  const links = ['followers', 'following', 'gists', 'starred', 'subscriptions', 'organizations', 'repos', 'events'];
  const random = seeded(login);
  return {
    login,
    id: random.between(1000, 900000),
    node_id: `U_${random.hex(12)}`,
    gravatar_id: '',
    url,
    ...Object.fromEntries(links.map((link) => [`${link}_url`, `${url}/${link}`])),
    type: 'User',
    site_admin: false,
  };
}

/** Review comments on a new file, in the shape that GitHub's REST API gives them. */
export function reviewComments(path, source) {
  const random = seeded('review');
  const commit = random.hex(40);
  const added = source.split('\n').map((line) => `+${line}`);
  return THREADS.map(([login, line, body, answers], index) => {
    const id = FIRST_ID + index;
    const url = `${API}/repos/shop/backoffice/pulls/comments/${id}`;
    const page = `https://example.com/shop/backoffice/pull/212#discussion_r${id}`;
    const time = new Date(Date.UTC(2026, 2, 12, 9, index * 17)).toISOString();
    const reactions = ['total_count', '+1', '-1', 'laugh', 'hooray', 'confused', 'heart', 'rocket', 'eyes'];
    return {
      url,
      pull_request_review_id: 4400 + index,
      id,
      node_id: `PRRC_${random.hex(16)}`,
      diff_hunk: [`@@ -0,0 +1,${added.length - 1} @@`, ...added.slice(0, line)].join('\n'),
      path,
      commit_id: commit,
      original_commit_id: commit,
      user: user(login),
      body,
      created_at: time,
      updated_at: time,
      html_url: page,
      pull_request_url: PULL,
      author_association: 'MEMBER',
      _links: { self: { href: url }, html: { href: page }, pull_request: { href: PULL } },
      reactions: { url: `${url}/reactions`, ...Object.fromEntries(reactions.map((kind) => [kind, 0])) },
      start_line: null,
      line,
      original_line: line,
      side: 'RIGHT',
      in_reply_to_id: answers === undefined ? undefined : FIRST_ID + answers,
      subject_type: 'line',
    };
  });
}
