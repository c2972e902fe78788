import java.util.Scanner;
public class Walker {
    static int getLength(Scanner s) {
        System.out.println("Please type the length of the bridge (odd, 3-9)");
        int n = s.nextInt();
        if (n >= 3 && n <= 9 && n % 2 != 0) return n;
        System.out.println(n + " is not allowed.");
        return getLength(s);
    }
    public static void main(String[] args) {
        System.out.println("This program simulates a random walk.");
        int n = getLength(new Scanner(System.in));
        int loc = (n + 1) / 2, t = 0;
        System.out.println("Step  Location\n----  --------");
        System.out.printf("%4d  %8d%n", t, loc);
        while (loc >= 1 && loc <= n) {
            loc += Math.random() >= 0.5 ? 1 : -1;
            System.out.printf("%4d  %8d%n", ++t, loc);
        }
        if (loc < 1) System.out.println("Reached the left bank.");
        else System.out.println("Reached the right bank.");
        System.out.println("Number of steps: " + t);
        System.out.println("Simulation complete.");
    }
}
