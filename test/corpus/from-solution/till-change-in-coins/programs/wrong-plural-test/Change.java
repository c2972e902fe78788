import java.util.Scanner;
public class Change {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter cents: ");
        int c = in.nextInt();
        if (c < 0) System.out.println("Amount can not be negative");
        else if (c == 0) System.out.println("No change");
        else {
            int dol = c / 100; c %= 100;
            int q = c / 25; c %= 25;
            int d = c / 10; c %= 10;
            int n = c / 5; c %= 5;
            System.out.println("Your change is");
            if (dol > 0) System.out.println(dol + (dol == 1 ? " dollar" : " dollars"));
            if (q > 0) System.out.println(q + (q == 1 ? " quarter" : " quarters"));
            if (d > 0) System.out.println(d + (q == 1 ? " dime" : " dimes"));
            if (n > 0) System.out.println(n + (n == 1 ? " nickel" : " nickels"));
            if (c > 0) System.out.println(c + (c == 1 ? " penny" : " pennies"));
        }
    }
}
