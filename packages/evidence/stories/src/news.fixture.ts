export const FROST = [
  {
    id: "frost-1",
    title: "Late frost ruins half of Wendle Valley apple crop",
    text: "A late frost destroyed about half of the apple crop in the Wendle Valley on Sunday night, growers said. Temperatures fell to minus six degrees while the orchards were in blossom. Some growers lit candles between the trees.",
  },
  {
    id: "frost-2",
    title: "What now?",
    text: "Apple growers in the Wendle Valley are counting their losses after frost killed the blossom in most orchards. The growers' union wants emergency loans, and expects cider to cost more in the autumn.",
  },
  {
    id: "frost-3",
    text: "The farm minister toured frost-damaged orchards in the Wendle Valley and promised aid to apple growers. Insurance covers few of them, since blossom so rarely freezes this late in spring.",
  },
];

export const THEFT = [
  {
    id: "theft-1",
    title: "Thieves take medieval crown from Dunmere Museum",
    text: "Thieves stole a medieval gold crown from the Dunmere Museum early on Monday after climbing through a skylight. The alarm had been switched off for repairs, and guards noticed the empty case at dawn.",
  },
  {
    id: "theft-2",
    title: "Police hunt stolen Dunmere crown",
    text: "Detectives are searching for a van seen near the Dunmere Museum on the night that its gold crown was stolen. Curators fear that the thieves will melt the medieval piece down and sell its sapphires.",
  },
];

export const CHESS = {
  id: "chess",
  title: "Schoolgirl wins national chess title",
  text: "Mira Osk, 14, became the youngest national chess champion on Saturday, beating a grandmaster in a rook ending that lasted five hours. She learned the game from her grandfather and trains before lessons.",
};

export const COMET = {
  id: "comet",
  text: "Astronomers at the Skarn observatory have found a comet that may be visible to the naked eye next winter, although its icy core could break apart as it passes the sun. It last came by 80,000 years ago.",
};
