import java.util.*;

public class Blackjack {
    static String name(int c) {
        if (c == 1) return "A";
        if (c == 11) return "J";
        if (c == 12) return "Q";
        if (c == 13) return "K";
        return "" + c;
    }

    static int score(ArrayList<Integer> h) {
        int t = 0;
        for (int c : h) t += Math.min(c, 10);
        if (h.contains(1) && t <= 11) t += 10;
        return t;
    }

    static String text(ArrayList<Integer> h) {
        String s = "";
        for (int c : h) s += name(c) + " ";
        return s + "(total " + score(h) + ")";
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int w = 0, l = 0, t = 0;
        String again = "y";
        System.out.println("Welcome to Twenty-One!");
        while (again.equals("y")) {
            ArrayList<Integer> deck = new ArrayList<>();
            for (int i = 0; i < 52; i++) deck.add(i % 13 + 1);
            Collections.shuffle(deck);
            ArrayList<Integer> me = new ArrayList<>(deck.subList(0, 2));
            ArrayList<Integer> dealer = new ArrayList<>(deck.subList(2, 4));
            int next = 4;
            System.out.println("Dealer shows: " + name(dealer.get(0)));
            System.out.println("Your hand: " + text(me));
            String move = "";
            while (score(me) < 21 && !move.equals("s")) {
                System.out.print("Hit or stand (h/s)? ");
                move = sc.next();
                if (move.equals("h")) {
                    me.add(deck.get(next++));
                    System.out.println("Your hand: " + text(me));
                } else if (!move.equals("s")) {
                    System.out.println("Please type h or s.");
                }
            }
            if (score(me) > 21) {
                System.out.println("You bust. Dealer wins.");
                l++;
            } else {
                while (score(dealer) < 17) dealer.add(deck.get(next++));
                System.out.println("Dealer's hand: " + text(dealer));
                if (score(dealer) > 21) {
                    System.out.println("Dealer busts. You win!");
                    w++;
                } else if (score(me) == score(dealer)) {
                    System.out.println("It's a tie.");
                    t++;
                } else if (score(me) > score(dealer)) {
                    System.out.println("You win!");
                    w++;
                } else {
                    System.out.println("Dealer wins.");
                    l++;
                }
            }
            System.out.print("Play again (y/n)? ");
            again = sc.next();
        }
        System.out.println("Wins: " + w + ", losses: " + l + ", ties: " + t);
        System.out.println("Thanks for playing!");
    }
}
