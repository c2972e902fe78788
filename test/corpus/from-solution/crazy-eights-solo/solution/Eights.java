import java.util.*;

public class Eights {
    static String rank(String card) { return card.substring(0, card.length() - 1); }
    static char suit(String card) { return card.charAt(card.length() - 1); }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<String> deck = new ArrayList<>(), hand = new ArrayList<>();
        for (String s : "C D H S".split(" "))
            for (String r : "2 3 4 5 6 7 8 9 10 J Q K A".split(" ")) deck.add(r + s);
        Collections.shuffle(deck);
        for (int i = 0; i < 4; i++) hand.add(deck.remove(0));
        String top = deck.remove(0);
        System.out.println("Crazy Eights");
        int turns = 0;
        while (turns < 10 && !hand.isEmpty()) {
            turns++;
            System.out.println("Top card: " + top);
            System.out.println("Your hand: " + String.join(" ", hand));
            System.out.print("Move (0 to draw): ");
            int move = in.nextInt();
            if (move == 0) {
                System.out.println("You draw " + deck.get(0) + ".");
                hand.add(deck.remove(0));
            } else if (move > hand.size()) {
                System.out.println("There is no such card.");
            } else {
                String card = hand.get(move - 1);
                if (rank(card).equals("8") || rank(card).equals(rank(top)) || suit(card) == suit(top)) {
                    top = hand.remove(move - 1);
                    System.out.println("You play " + top + ".");
                } else System.out.println("That card does not match.");
            }
        }
        if (hand.isEmpty()) System.out.println("You win in " + turns + " turns!");
        else System.out.println("Out of turns. Cards left: " + hand.size());
    }
}
