import java.util.*;

public class Doors {
    static Scanner sc = new Scanner(System.in);

    static int ask(String q, int max) {
        System.out.print(q);
        int v = sc.nextInt();
        if (v < 1 || v > max) {
            System.out.println("Error: must be 1-" + max);
            return ask(q, max);
        }
        return v;
    }

    public static void main(String[] args) {
        int n = ask("Rounds: ", 10);
        int[] times = new int[2];
        int[] wins = new int[2];
        for (int r = 0; r < n; r++) {
            List<String> prizes = Arrays.asList("goat", "goat", "car");
            Collections.shuffle(prizes);
            System.out.println("\n[1] [2] [3]");
            int mine = ask("Which door? ", 3) - 1;
            List<Integer> options = new ArrayList<>();
            for (int d = 0; d < 3; d++)
                if (d != mine && prizes.get(d).equals("goat")) options.add(d);
            Collections.shuffle(options);
            int shown = options.get(0);
            System.out.println("Host reveals a goat behind door #" + (shown + 1));
            System.out.print("Switch? ");
            int k = sc.next().charAt(0) == 'y' ? 0 : 1;
            if (k == 0) mine = 3 - mine - shown;
            times[k]++;
            System.out.println("Car: door #" + (prizes.indexOf("car") + 1) + "   You: door #" + (mine + 1));
            if (prizes.get(mine).equals("car")) {
                wins[k]++;
                System.out.println("WIN");
            } else System.out.println("LOSE");
        }
        System.out.println("\nStrategy  Times  Wins");
        System.out.printf("Switch    %5d %5d%n", times[0], wins[0]);
        System.out.printf("Stay      %5d %5d%n", times[1], wins[1]);
    }
}
