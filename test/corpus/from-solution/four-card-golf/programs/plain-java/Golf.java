import java.util.*;
public class Golf {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<String> deck = new ArrayList<>();
        for (String r : "A 2 3 4 5 6 7 8 9 10 J Q K".split(" "))
            for (String s : "S H D C".split(" ")) deck.add(r + s);
        Collections.shuffle(deck);
        String[] hand = new String[4];
        for (int i = 0; i < 4; i++) hand[i] = deck.remove(0);
        for (int t = 0; t < 3; t++) {
            System.out.println("Hand: " + String.join(" ", hand));
            String card = deck.remove(0);
            System.out.println("You drew " + card);
            int p;
            do {
                System.out.print("Replace which card (0 for none)? ");
                p = in.nextInt();
                if (p < 0 || p > 4) System.out.println("Invalid position.");
            } while (p < 0 || p > 4);
            if (p > 0) hand[p - 1] = card;
        }
        int score = 0;
        for (String c : hand) {
            char r = c.charAt(0);
            if (r == 'A') score += 1;
            else if (r == 'J' || r == 'Q' || r == '1') score += 10;
            else if (r != 'K') score += r - '0';
        }
        System.out.println("Final hand: " + String.join(" ", hand));
        System.out.println("Score: " + score);
        System.out.println(score < 20 ? "Under par!" : "Not under par.");
    }
}
