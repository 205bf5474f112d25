extension Stylesheet {
  static let base: String = """
    *, ::before, ::after { box-sizing: border-box; }
    body { margin: 0; min-height: 100vh; background: var(--page); color: var(--text); font: 1rem/1.5 var(--font); }
    h1, h2, h3, p, dl, dd, ul, ol, figure { margin: 0; }
    h1, h2, h3, p, dd, address, .lines strong { overflow-wrap: anywhere; }
    h1 { font-size: clamp(1.5rem, 4vw, 2.1rem); line-height: 1.15; letter-spacing: -.02em; }
    h2 { font-size: 1.1rem; letter-spacing: -.01em; }
    h3 { font-size: 1rem; }
    a { color: var(--link); text-underline-offset: .2em; }
    img, svg { max-width: 100%; }
    address { font-style: normal; }
    code { padding: .1em .35em; border-radius: 4px; background: var(--sunken); overflow-wrap: anywhere; }
    :focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
    .hint { color: var(--muted); font-size: .875rem; }
    .saving { color: var(--good); font-size: .875rem; }
    .number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
    .unseen, .skip:not(:focus) { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
    .prose { max-width: 42rem; }
    .prose > * + * { margin-top: .75em; }
    .prose table { display: block; overflow-x: auto; border-collapse: collapse; }
    .prose :is(th, td) { min-width: 4rem; padding: .45rem .9rem; border: 1px solid var(--line); text-align: left; }
    .prose :is(h2, h3):not(:first-child) { margin-top: 1.5em; }
    [hidden] { display: none !important; }
    """

  static let layout: String = """
    .stack { display: flex; flex-direction: column; gap: var(--gap); min-width: 0; }
    .inline { display: flex; flex-wrap: wrap; align-items: end; gap: .5rem; }
    .row, .grid { display: grid; gap: var(--gap); grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); }
    .split { display: grid; gap: 1.5rem; align-items: start; grid-template-columns: minmax(0, 1fr); }
    .narrow { width: 100%; max-width: 27rem; margin-inline: auto; }
    .heading { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: var(--gap); }
    main { width: 100%; max-width: var(--measure); margin-inline: auto; padding: 1.5rem 1rem 4rem; }
    main.stack { gap: 1.5rem; }
    .store { display: flex; flex-direction: column; }
    .store main { flex: 1; }
    .top { background: var(--surface); border-bottom: 1px solid var(--line); }
    .bar { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: .25rem 1rem;
      max-width: var(--measure); margin-inline: auto; padding: .75rem 1rem; }
    .bar nav { display: flex; gap: .15rem; max-width: 100%; overflow-x: auto; }
    .bar nav a { padding: .5rem .65rem; border-radius: var(--radius-small); color: inherit; text-decoration: none;
      white-space: nowrap; outline-offset: -2px; }
    .bar nav a:hover, .bar nav a[aria-current] { background: var(--sunken); }
    .brand { display: flex; align-items: center; gap: .6rem; color: inherit; font-size: 1.15rem; font-weight: 700;
      letter-spacing: -.02em; text-decoration: none; }
    .count { padding: .05rem .45rem; border-radius: 1rem; background: var(--accent); color: var(--on-accent);
      font-size: .8rem; font-weight: 600; }
    .split.last-first > :last-child { order: -1; }
    .billing:not(:has(> .field :checked)) > :is(.stack, .row) { display: none; }
    @media (min-width: 56rem) {
      main { padding-top: 2.5rem; }
      .split { grid-template-columns: minmax(0, 1fr) 24rem; gap: 2rem; }
      .split.last-first > :last-child { order: 0; }
      .split.steps { row-gap: var(--gap); }
      .steps > * { grid-column: 1; }
      .steps > .aside { grid-area: 1 / 2 / span 5; }
      .admin { display: grid; grid-template-columns: 14rem minmax(0, 1fr); }
      .admin main { padding-inline: 2rem; }
      .admin .top { border: 0; border-right: 1px solid var(--line); }
      .admin .bar { position: sticky; top: 0; display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.25rem;
        max-height: 100vh; padding: 1.5rem .75rem; overflow-y: auto; }
      .admin .brand { padding-inline: .65rem; }
      .admin .bar nav { flex-direction: column; gap: 0; overflow: visible; }
      .admin .bar nav a { padding-block: .35rem; white-space: normal; }
      .admin .split { grid-template-columns: minmax(0, 1fr) 20rem; gap: 1.5rem; }
    }
    """
}
