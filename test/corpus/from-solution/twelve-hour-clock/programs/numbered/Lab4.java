import java.util.*;

public class Lab4 {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        int round = 0;
        char ans;
        do {
            round++;
            System.out.println("--- Time #" + round + " ---");
            System.out.print("Hour? ");
            int a = k.nextInt();
            System.out.print("Minuet? ");
            int b = k.nextInt();
            String mm = String.format("%02d", b);
            if (a > 23 || b > 59 || a < 0 || b < 0) System.out.println("Not a vaild time!!");
            else if (a == 0) System.out.println("12 hour format: 12:" + mm + " AM");
            else if (a == 12) System.out.println("12 hour format: 12:" + mm + " PM");
            else if (a > 12) System.out.println("12 hour format: " + (a - 12) + ":" + mm + " PM");
            else System.out.println("12 hour format: " + a + ":" + mm + " AM");
            System.out.print("Convert anouther (y/n)? ");
            ans = k.next().charAt(0);
        } while (ans == 'y');
        System.out.println("You entered " + round + " time(s).");
    }
}
