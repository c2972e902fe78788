import java.util.*;
class Card {
    String r, s;
    Card(String a, String b) { r = a; s = b; }
    int value() {
        switch (r) { case "Ace": return 4; case "King": return 3; case "Queen": return 2; case "Jack": return 1; }
        return 0;
    }
}
public class Dealer {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in); Random rnd = new Random();
        int record = 0; String more = "y";
        System.out.println("~~ Welcome to the card table ~~");
        while (more.equals("y")) {
            ArrayList<Card> deck = new ArrayList<>();
            for (String s : "Hearts Diamonds Clubs Spades".split(" "))
                for (String r : "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split(" ")) deck.add(new Card(r, s));
            System.out.print("Number of cards you want: ");
            int n = Integer.parseInt(kb.nextLine().trim());
            int total = 0;
            for (int i = 0; i < n; i++) {
                Card c = deck.remove(rnd.nextInt(deck.size()));
                System.out.println("You got the " + c.r + " of " + c.s + (c.value() > 0 ? " (+" + c.value() + ")" : ""));
                total += c.value();
            }
            if (total > record) record = total;
            System.out.println("Total = " + total);
            System.out.println(total >= 10 ? "Strong enough to open" : "Too weak, pass");
            System.out.print("Play agian? "); more = kb.nextLine().trim();
        }
        System.out.println("Highest total = " + record);
    }
}
