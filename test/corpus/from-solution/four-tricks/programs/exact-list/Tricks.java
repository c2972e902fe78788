import java.util.*;

public class Tricks {
    static String name(int c) { return "" + (c / 4 + 2) + "CDHS".charAt(c % 4); }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        List<Integer> deck = new ArrayList<>(), me = new ArrayList<>(), pc = new ArrayList<>();
        for (int i = 0; i < 32; i++) deck.add(i);
        Collections.shuffle(deck, r);
        for (int i = 0; i < 4; i++) {
            me.add(deck.remove(0));
            pc.add(deck.remove(0));
        }
        int a = 0, b = 0;
        for (int t = 0; t < 4; t++) {
            int lead = pc.remove(r.nextInt(pc.size()));
            System.out.println("Computer plays " + name(lead));
            System.out.print("Your hand:");
            for (int i = 0; i < me.size(); i++) System.out.print(" " + (i + 1) + ") " + name(me.get(i)));
            System.out.println();
            int k;
            while (true) {
                System.out.print("Which card? ");
                k = in.nextInt();
                if (k >= 1 && k <= me.size()) break;
                System.out.println("No such card.");
            }
            int card = me.remove(k - 1);
            System.out.println("You play " + name(card));
            if (card > lead) { a++; System.out.println("You take the trick."); }
            else { b++; System.out.println("Computer takes the trick."); }
        }
        System.out.println("Tricks: you " + a + ", computer " + b);
        if (a > b) System.out.println("You win!");
        else if (a < b) System.out.println("You lose!");
        else System.out.println("It's a draw!");
    }
}
