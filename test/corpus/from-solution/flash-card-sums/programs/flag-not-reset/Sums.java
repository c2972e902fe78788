import java.util.Random;
import java.util.Scanner;

public class Sums {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random rand = new Random();
        String[] good = {"Very good!", "Excellent!", "Nice work!", "Keep it up!"};
        String[] bad = {"No, try again.", "Wrong, try once more.", "Don't give up!", "No, keep trying."};
        System.out.print("How many cards do you want? ");
        int cards = s.nextInt();
        int first = 0, wrong = 0;
        boolean missed = false;
        for (int i = 0; i < cards; i++) {
            int a = rand.nextInt(9) + 1;
            int b = rand.nextInt(9) + 1;
            System.out.print("How much is " + a + " + " + b + "? ");
            while (s.nextInt() != a + b) {
                missed = true;
                wrong++;
                System.out.println(bad[rand.nextInt(4)]);
                System.out.print("How much is " + a + " + " + b + "? ");
            }
            System.out.println(good[rand.nextInt(4)]);
            if (!missed) first++;
        }
        System.out.println("You got " + first + " out of " + cards + " on the first try.");
        System.out.println("You gave " + wrong + " wrong answers.");
    }
}
