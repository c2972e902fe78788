import java.util.*;

public class Lab5 {
    static Scanner in = new Scanner(System.in);
    static Random gen = new Random();

    static int play() {
        System.out.print("Top of the range: ");
        int top = in.nextInt();
        int target = gen.nextInt(top) + 1;
        int n = 0, g;
        do {
            n++;
            System.out.print("Guess #" + n + ": ");
            g = in.nextInt();
            if (g > target) System.out.println(g + " is too big");
            if (g < target) System.out.println(g + " is too small");
        } while (g != target);
        System.out.println("Congratulations, you found it in " + n + (n == 1 ? " try" : " tries"));
        return n;
    }

    public static void main(String[] args) {
        int best = play();
        System.out.print("Another game? ");
        while (in.next().charAt(0) == 'y') {
            best = Math.min(best, play());
            System.out.print("Another game? ");
        }
        System.out.println("Your best game: " + best);
    }
}
