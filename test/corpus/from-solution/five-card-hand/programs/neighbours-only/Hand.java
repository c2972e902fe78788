import java.util.*;
public class Hand {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        ArrayList<String[]> deck = new ArrayList<>();
        for (String r : "2 3 4 5 6 7 8 9 10 J Q K A".split(" "))
            for (String s : "C D H S".split(" ")) deck.add(new String[] {r, s});
        do {
            Collections.shuffle(deck);
            int m = 0, same = 0;
            System.out.print("Your cards: ");
            for (int i = 0; i < 5; i++) {
                System.out.print(deck.get(i)[0] + deck.get(i)[1] + " ");
                if (deck.get(i)[1].equals(deck.get(0)[1])) same++;
                for (int j = Math.max(0, i - 1); j < i; j++) if (deck.get(i)[0].equals(deck.get(j)[0])) m++;
            }
            String name = same == 5 ? "Flush" : m >= 3 ? "Three of a kind" : m == 2 ? "Two pair" : m == 1 ? "Pair" : "Nothing";
            System.out.println("\nYou have: " + name);
            System.out.print("Deal again? (y/n) ");
        } while (in.next().equals("y"));
        System.out.println("Thanks for playing");
    }
}
