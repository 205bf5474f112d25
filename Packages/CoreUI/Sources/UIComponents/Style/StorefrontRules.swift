extension Stylesheet {
  static let frame: String = """
    .store :is(h1, h2, .brand) { font-family: var(--heading-font); }
    .store main { min-height: 55vh; }
    .icon { display: block; width: 1.45rem; height: 1.45rem; fill: none; stroke: currentColor; stroke-width: 1.6;
      stroke-linecap: round; stroke-linejoin: round; }
    .masthead { position: relative; border-bottom: 1px solid var(--line); }
    .masthead a, .foot a { color: inherit; text-decoration: none; }
    .masthead a:not(.brand):hover, .foot a:hover, .menu a[aria-current], .foot a[aria-current], .announcement a {
      text-decoration: underline; text-underline-offset: .3em; }
    .announcement { padding: .5rem 1rem; background: var(--accent); color: var(--on-accent); font-size: .85rem;
      text-align: center; }
    .announcement.preview { background: var(--text); color: var(--page); }
    .announcement :focus-visible { outline-color: currentColor; }
    .head { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; max-width: var(--measure);
      margin-inline: auto; padding: .6rem 1rem .75rem; }
    .head .brand { flex: 1; min-width: 0; font-size: 1.3rem; line-height: 1.15; }
    .head .brand img { max-width: min(100%, 14rem); height: 2.75rem; object-fit: contain; object-position: left; }
    .head details > summary { margin: 0; font-weight: inherit; }
    [data-popup] > summary { list-style: none; }
    [data-popup] > summary::-webkit-details-marker { display: none; }
    [data-popup]:not(.drawer) > summary::after { content: ""; display: inline-block; width: .4em; height: .4em;
      margin: 0 .15em .2em .55em; border: solid; border-width: 0 1.5px 1.5px 0; transform: rotate(45deg); }
    .drawer > summary, .tools a { position: relative; display: block; padding: .6rem; }
    .drawer { margin-left: -.6rem; }
    .sheet { position: absolute; z-index: 2; display: grid; border: 1px solid var(--line); background: var(--surface);
      box-shadow: 0 .75rem 1.5rem #0002; }
    .sheet > a, .sheet div > a { display: block; padding: .6rem 1rem; }
    .drawer .sheet { inset: 100% 0 auto; padding-block: .75rem; font-size: 1.1rem; }
    .drawer .sheet div { padding-left: 1rem; font-size: 1rem; }
    .menu { display: none; }
    .tools { display: flex; margin-right: -.6rem; }
    .tools .count { position: absolute; right: 0; bottom: .2rem; padding: 0 .35rem; font-size: .7rem; }
    .find { position: relative; flex: 1 0 100%; order: 1; }
    .find input { min-height: 2.5rem; padding: .35rem 2.75rem .35rem .9rem; border-radius: var(--radius-button); }
    .find button { position: absolute; inset: 0 0 0 auto; padding: 0 .7rem; border: 0; background: none;
      color: inherit; cursor: pointer; }
    ::placeholder { color: var(--muted); opacity: 1; }
    .foot { background: var(--sunken); font-size: .925rem; }
    .foot > div { max-width: var(--measure); margin-inline: auto; padding: 1.25rem 1rem; }
    .foot > .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 2rem;
      padding-block: 3rem 2rem; }
    .columns > div { display: grid; align-content: start; gap: .5rem; overflow-wrap: anywhere; }
    .columns h2 { margin-bottom: .25rem; font-size: 1rem; }
    .columns :is(p, a, address), .small-print { color: var(--muted); white-space: pre-line; }
    .small-print { display: flex; flex-wrap: wrap; justify-content: space-between; gap: .75rem 2rem;
      border-top: 1px solid var(--line); font-size: .85rem; }
    .small-print nav { gap: .5rem 1.25rem; }
    @media (min-width: 56rem) {
      .head { gap: .75rem 2rem; padding-block: 1.1rem; }
      .head .brand { flex: none; max-width: 22rem; font-size: 1.5rem; }
      .drawer { display: none; }
      .menu { display: flex; flex: 1; flex-wrap: wrap; align-items: center; gap: .25rem 1.5rem; font-size: .95rem; }
      .menu .sheet { min-width: 12rem; margin: .6rem 0 0 -1rem; padding-block: .5rem;
        border-radius: var(--radius-small); }
      .find { flex: 0 1 14rem; order: 0; margin-right: -1.25rem; }
      .tools:first-of-type:nth-child(2) { margin-left: auto; }
    }
    """

  static let sections: String = """
    .home { display: grid; grid-template-columns: minmax(0, 1fr); gap: 3.5rem; }
    .shelf { display: grid; gap: 1.25rem; }
    .product ~ .shelf { margin-top: 2.5rem; }
    .shelf h2, .story h2 { font-size: clamp(1.3rem, 3vw, 1.75rem); line-height: 1.2; }
    .banner { display: grid; overflow: hidden; border-radius: var(--radius); background: var(--sunken); }
    .banner img { width: 100%; aspect-ratio: 3 / 2; object-fit: cover; }
    .banner > div, .story > div { display: grid; justify-items: start; gap: var(--gap); }
    .banner > div { padding: 1.75rem 1.25rem; }
    .banner > div:only-child { justify-items: center; padding-block: 4rem; text-align: center; }
    .banner :is(h1, h2) { font-size: clamp(1.9rem, 4vw, 3rem); line-height: 1.08; letter-spacing: -.02em; }
    .banner p, .story p { max-width: 36rem; color: var(--muted); font-size: 1.05rem; white-space: pre-line; }
    .story { display: grid; align-items: center; gap: 1.5rem; }
    .story img { width: 100%; aspect-ratio: 4 / 3; border-radius: var(--radius); object-fit: cover; }
    .story > div:only-child { grid-column: 1 / -1; justify-items: center; text-align: center; }
    .page { width: 100%; max-width: 42rem; margin-inline: auto; }
    @media (min-width: 56rem) {
      .home { gap: 5rem; }
      .banner > * { grid-area: 1 / 1; }
      .banner img { aspect-ratio: 9 / 4; }
      .banner img + div { z-index: 1; place-self: center start; width: 27rem; margin: 2.5rem; padding: 2.25rem;
        border-radius: var(--radius); background: var(--page); }
      .story { grid-template-columns: 1fr 1fr; gap: 4rem; }
      .story:nth-of-type(even) img { order: 1; }
    }
    """

  static let editors: String = """
    .toolbar { display: flex; flex-wrap: wrap; gap: .15rem; }
    .toolbar button { padding: .3rem .6rem; border: 0; border-radius: 4px; background: var(--sunken); color: inherit;
      font: inherit; font-size: .85rem; cursor: pointer; }
    [contenteditable].prose { max-width: none; min-height: 9rem; max-height: 36rem; padding: .5rem .75rem;
      overflow-y: auto; border: 1px solid var(--edge); border-radius: var(--radius-small); }
    .picture { display: flex; flex-wrap: wrap; align-items: center; gap: var(--gap); }
    .picture .thumb { object-fit: contain; }
    .picture .field:has([type=file]) { flex: 1 1 12rem; }
    .boxes { display: grid; grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr)); gap: .5rem; }
    .boxes input { flex: none; }
    .entry { display: grid; grid-template-columns: 5rem minmax(0, 1fr); align-items: end; gap: .5rem .75rem;
      padding-top: .75rem; border-top: 1px solid var(--line); }
    .entry > :nth-child(n + 3) { grid-column: 1 / -1; }
    .entry .check { font-size: .875rem; }
    @media (min-width: 72rem) {
      .entry { grid-template-columns: 5rem repeat(3, minmax(0, 1fr)) 8.5rem; }
      .entry > :nth-child(n + 3) { grid-column: auto; }
    }
    """
}
