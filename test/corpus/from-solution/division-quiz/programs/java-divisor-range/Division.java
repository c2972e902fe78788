import java.util.*;
public class Division {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int s = 0;
        for (int i = 1; i <= 5; i++) {
            int d = r.nextInt(9) + 2, q = r.nextInt(6) + 1;
            System.out.print("Problem " + i + ": " + d * q + " / " + d + " = ");
            if (in.nextInt() == q) { s += 2; System.out.println("Right!"); continue; }
            System.out.print("Wrong!\nGuess again: ");
            if (in.nextInt() == q) { s++; System.out.println("Right!"); }
            else System.out.println("The quotient is " + q);
        }
        System.out.println("Result: " + s + "/10");
        System.out.println(s >= 8 ? "Great job" : s >= 4 ? "Fair job" : "Do more practice");
    }
}
