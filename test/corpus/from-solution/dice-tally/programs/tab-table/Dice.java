import java.util.Scanner;

public class Dice {
    static int roll() {
        return (int) (Math.random() * 6) + 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n;
        do {
            System.out.println("How many times should I roll the dice?");
            n = in.nextInt();
            if (n < 1 || n > 30) System.out.println("Please choose between 1 and 30.");
        } while (n < 1 || n > 30);
        int[] freq = new int[11];
        System.out.println("Roll\tDie 1\tDie 2\tTotal");
        for (int i = 1; i <= n; i++) {
            int a = roll(), b = roll();
            freq[a + b - 2]++;
            System.out.println(i + "\t" + a + "\t" + b + "\t" + (a + b));
        }
        System.out.println("\nTotal\tFrequency");
        for (int i = 0; i < 11; i++) System.out.println((i + 2) + "\t" + freq[i]);
    }
}
