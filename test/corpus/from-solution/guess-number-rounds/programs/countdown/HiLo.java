import java.util.*;

public class HiLo {
    static Scanner sc = new Scanner(System.in);

    static int getGuess(int left) {
        System.out.print("[" + left + " left] Guess> ");
        int n = Integer.parseInt(sc.nextLine().trim());
        while (n > 50 || n < 1) {
            System.out.println("Error: " + n + " is not between 1 and 50");
            System.out.print("[" + left + " left] Guess> ");
            n = Integer.parseInt(sc.nextLine().trim());
        }
        return n;
    }

    // gives back the tries, or -1 for a loss
    static int play() {
        int target = new Random().nextInt(1, 51);
        System.out.println("I picked a number between 1 and 50.");
        for (int left = 6; left > 0; left--) {
            int n = getGuess(left);
            if (n == target) {
                System.out.println(n + " is correct! That took " + (7 - left) + " guess(es).");
                return 7 - left;
            }
            System.out.println(n + " is too " + (n < target ? "low" : "high"));
        }
        System.out.println("No guesses left, you lost. It was " + target + ".");
        return -1;
    }

    public static void main(String[] args) {
        ArrayList<Integer> games = new ArrayList<>();
        while (true) {
            games.add(play());
            System.out.print("Another round? ");
            if (sc.nextLine().trim().toLowerCase().equals("n")) break;
        }
        int wins = 0;
        System.out.println("Round\tResult\tTries");
        for (int i = 0; i < games.size(); i++) {
            int t = games.get(i);
            if (t > 0) wins++;
            System.out.println((i + 1) + "\t" + (t > 0 ? "won\t" + t : "lost\t6"));
        }
        System.out.println("Played " + games.size() + ", won " + wins);
    }
}
