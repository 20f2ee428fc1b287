const GOLD = "#f0b429";
const SKIN = "#e0a572";
const HAIR = "#2a1a14";
const BLUE = "#1f4fa8";
const CLOTH = "#fff3d6";

function Head() {
  return (
    <>
      <path d="M46 44h8v7l-4 4-4-4z" fill={SKIN} />
      <path d="M40.5 30h19v7q0 11-9.5 11t-9.5-11z" fill={SKIN} />
      <path d="M46 36.5v.6M54 36.5v.6" stroke-width="2" />
    </>
  );
}

/** A farmer's son in a salakot and a neckerchief. */
function Jack() {
  return (
    <>
      <path d="M27 70q0-20 23-20t23 20z" fill={CLOTH} />
      <path d="M27 70q0-15 13-19l4 19zM73 70q0-15-13-19l-4 19z" />
      <Head />
      <path d="M43 49l7 5 7-5-3 9 2 8-6-4-6 4 2-8z" fill={BLUE} />
      <path d="M46.5 42q3.5 2.5 7 0" fill="none" />
      <path d="M29 32q14-7 21-19q7 12 21 19q-21 3-42 0z" fill={GOLD} />
      <path d="M50 13l-9 20M50 13l9 20M50 13v20M50 13V9" fill="none" stroke-width=".6" />
    </>
  );
}

/** A lady in a terno, with its butterfly sleeves. */
function Queen() {
  return (
    <>
      <path d="M37 47q-4-26 13-26t13 26z" fill={HAIR} />
      <path d="M36 70V53l14-3 14 3v17z" />
      <path d="M41 52l9-3 9 3q-9 14-18 0z" fill={SKIN} />
      <path d="M39 70q3-26-6-25t-9 25zM61 70q-3-26 6-25t9 25z" fill={CLOTH} />
      <path d="M32 50l-2 16M35 52v14M68 50l2 16M65 52v14" stroke={GOLD} />
      <Head />
      <path d="M39.5 37q-1-13 10.5-13t10.5 13q-7-3-10.5-8q-3.5 5-10.5 8z" fill={HAIR} />
      <path d="M47 42h6q-3 4-6 0z" fill="#cc1628" stroke="#cc1628" />
      <path d="M41 25l-2-10 6 4 5-8 5 8 6-4-2 10q-9-3-18 0z" fill={GOLD} />
      <path
        d="M45 53q5 6 10 0"
        fill="none"
        stroke="#fff"
        stroke-width="2"
        stroke-dasharray="0 2.5"
      />
    </>
  );
}

/** A datu in a gold crown and collar. */
function King() {
  return (
    <>
      <path d="M25 70q0-21 25-21t25 21z" />
      <path d="M41 51h18l-3 19H44z" fill={BLUE} />
      <path d="M36 52q14 20 28 0l-5-2q-9 11-18 0z" fill={GOLD} />
      <path d="M38 28h24l2 19H36z" fill={HAIR} />
      <Head />
      <path d="M44 43q2-4 6-2.5q4-1.5 6 2.5q-3 .5-6-1q-3 1.5-6 1zM47 46h6l-3 7z" fill={HAIR} />
      <path d="M38 28l-3-16 8 7 7-11 7 11 8-7-3 16z" fill={GOLD} />
      <path d="M38 26.5h24v5H38z" />
    </>
  );
}

/** The upper half of each court card; the robes take the suit's colour. */
export function Courts() {
  return Object.entries({ J: Jack, Q: Queen, K: King }).map(([rank, Figure]) => (
    <g
      key={rank}
      id={`court-${rank}`}
      stroke={HAIR}
      stroke-width=".9"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <Figure />
      <path d="M26 67.5h48V70H26z" fill={GOLD} stroke="none" />
    </g>
  ));
}
