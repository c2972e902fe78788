import java.util.*;

public class DropDead {
    static Random gen = new Random();

    static int game() {
        int live = 5, total = 0, count = 0;
        while (live > 0) {
            int[] d = new int[live];
            for (int i = 0; i < d.length; i++) d[i] = gen.nextInt(6) + 1;
            Arrays.sort(d);
            count++;
            System.out.println("Roll " + count + ": " + Arrays.toString(d));
            int sum = 0;
            for (int x : d) {
                if (x == 2 || x == 5) live--;
                sum += x;
            }
            if (live == d.length) {
                total += sum;
                System.out.println("You gain " + sum + " points.");
            } else System.out.println("No points this time.");
            System.out.println("Total is " + total + " with " + live + " dice in play.");
        }
        System.out.println("GAME OVER. Final score " + total + " in " + count + " rolls.");
        return total;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int best = 0;
        do {
            best = Math.max(best, game());
            System.out.println("Would you like another game? (y/n)");
        } while (in.next().equalsIgnoreCase("y"));
        System.out.println("Your best game was " + best + " points.");
    }
}
