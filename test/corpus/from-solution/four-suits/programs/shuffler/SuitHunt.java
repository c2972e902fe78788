import java.util.*;

public class SuitHunt {
    public static void main(String[] args) {
        ArrayList<String> deck = new ArrayList<>();
        for (String s : "Spades Hearts Diamonds Clubs".split(" "))
            for (String r : "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" "))
                deck.add(r + " of " + s);
        Scanner console = new Scanner(System.in);
        System.out.println("How many trials?");
        int trials = console.nextInt();
        while (trials <= 0 || trials >= 6) {
            System.out.println("Out of range. How many trials?");
            trials = console.nextInt();
        }
        int total = 0;
        for (int i = 0; i < trials; i++) {
            System.out.println("Shuffling...");
            Set<String> suits = new HashSet<>();
            int picks = 0;
            while (suits.size() < 4) {
                Collections.shuffle(deck);
                String top = deck.get(0);
                picks++;
                if (suits.add(top.split(" ")[2])) System.out.println("New suit! " + top);
            }
            System.out.println("Picks: " + picks);
            total += picks;
        }
        System.out.println("Avarage picks: " + String.format("%.2f", 1.0 * total / trials));
    }
}
