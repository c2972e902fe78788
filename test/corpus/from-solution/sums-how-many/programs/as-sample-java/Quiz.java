import java.util.*;
public class Quiz {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        System.out.print("How many questions? ");
        int n = in.nextInt(), ok = 0;
        for (int i = 0; i < n; i++) {
            int a = r.nextInt(6) + 1, b = r.nextInt(6) + 1;
            System.out.printf("What is %d + %d? ", a, b);
            if (in.nextInt() == a + b) { ok++; System.out.println("Correct!"); }
            else System.out.printf("Wrong. The answer is %d.%n", a + b);
        }
        System.out.printf("You got %d out of %d correct.%n", ok, n);
    }
}
