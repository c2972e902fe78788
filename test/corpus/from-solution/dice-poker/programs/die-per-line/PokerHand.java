import java.util.*;

public class PokerHand {
    static Random r = new Random();

    static void show(int[] d) {
        for (int i = 0; i < d.length; i++) System.out.println("Die " + (i + 1) + ": " + d[i]);
    }

    static String rank(int[] d) {
        int matches = 0, sum = 0;
        for (int i = 0; i < 5; i++) {
            sum += d[i];
            for (int j = i + 1; j < 5; j++) if (d[i] == d[j]) matches++;
        }
        switch (matches) {
            case 10: return "Five of a Kind";
            case 6: return "Four of a Kind";
            case 4: return "Full House";
            case 3: return "Three of a Kind";
            case 2: return "Two Pair";
            case 1: return "One Pair";
        }
        return sum == 15 || sum == 20 ? "Straight" : "Nothing";
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[] d = new int[5];
        for (int i = 0; i < 5; i++) d[i] = r.nextInt(1, 7);
        System.out.println("First roll");
        show(d);
        while (true) {
            System.out.print("Reroll: ");
            Scanner line = new Scanner(sc.nextLine());
            ArrayList<Integer> picks = new ArrayList<>();
            while (line.hasNextInt()) picks.add(line.nextInt());
            if (picks.size() == 1 && picks.get(0) == 0) break;
            if (Collections.min(picks) >= 1 && Collections.max(picks) <= 5) {
                for (int p : picks) d[p - 1] = r.nextInt(1, 7);
                break;
            }
            System.out.println("Error: no such die.");
        }
        System.out.println("Final roll");
        show(d);
        System.out.println("Result: " + rank(d));
    }
}
