import java.util.*;

public class DiceTally {
    static Random r = new Random();

    static int roll() { return r.nextInt(6) + 1; }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.print("Times to roll: ");
        int n = s.nextInt();
        while (n < 1) {
            System.out.println("That is not between 1 and 30.");
            System.out.print("Times to roll: ");
            n = s.nextInt();
        }
        for (int i = 0; i < n; i++) {
            int a = roll(), b = roll();
            System.out.println("Dice: " + a + ", " + b + " Total: " + (a + b));
        }
        int[] counts = new int[13];
        for (int i = 0; i < n; i++) counts[roll() + roll()]++;
        for (int i = 2; i <= 12; i++) System.out.println(i + " appeared " + counts[i] + " times");
    }
}
