import java.util.*;
public class Flips {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        System.out.print("How many flips? (1-50) ");
        int n = in.nextInt();
        while (n < 1 || n > 50) {
            System.out.println("Thats out of range.");
            System.out.print("How many flips? (1-50) ");
            n = in.nextInt();
        }
        int h = 0, t = 0, hRun = 0, tRun = 0, max = 0;
        String s = "";
        for (int i = 0; i < n; i++) {
            if (r.nextBoolean()) { s += " H"; h++; hRun++; tRun = 0; }
            else { s += " T"; t++; tRun++; hRun = 0; }
            max = Math.max(max, Math.max(hRun, tRun));
        }
        System.out.println("\nFlips:" + s);
        System.out.println("Heads: " + h);
        System.out.println("Tails: " + t);
        System.out.println("Longest Run: " + max);
    }
}
