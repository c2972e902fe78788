import java.util.*;
public class Coins {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = 0;
        while (n < 1 || n > 50) {
            System.out.print("How many flips (1-50)? ");
            n = s.nextInt();
            if (n < 1 || n > 50) System.out.println("That is out of range.");
        }
        int h = 0, t = 0, run = 1, prev = -1;
        System.out.print("Flips:");
        for (int i = 1; i < n; i++) {
            int c = new Random().nextInt(2);
            System.out.print(c == 0 ? " H" : " T");
            if (c == 0) h++; else t++;
            if (c == prev) run++;
            prev = c;
        }
        System.out.println("\nHeads: " + h + "\nTails: " + t + "\nLongest run: " + run);
    }
}
