import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = 21;
        while (true) {
            System.out.println("There are " + n + " sticks. How many would you like?");
            int p = in.nextInt();
            while (p > 3 || p <= 0 || p > n) { System.out.println("You can't take " + p + ", try again"); p = in.nextInt(); }
            n -= p;
            System.out.println("You took " + p + ", leaving " + n);
            if (n == 0) { System.out.println("You lost"); break; }
            int c;
            do { c = (int)(Math.random() * 3) + 1; } while (c > n);
            n -= c;
            System.out.println("Computer took " + c + ", leaving " + n);
            if (n == 0) { System.out.println("You won"); break; }
        }
    }
}
