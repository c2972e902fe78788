import java.util.*;
public class Quiz {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        int l = 0, score = 0;
        while (l < 1 || l > 3) { System.out.print("Choose level: "); l = s.nextInt(); }
        int[] lo = {0, 10, 100}, n = {10, 90, 900};
        for (int i = 0; i < 10; i++) {
            int a = lo[l - 1] + r.nextInt(n[l - 1]), b = lo[l - 1] + r.nextInt(n[l - 1]), t;
            for (t = 0; t < 3; t++) {
                System.out.print("What is " + a + " + " + b + "? ");
                if (s.nextInt() == a + b) { score++; System.out.println("Right!"); break; }
                System.out.println("Not right.");
            }
            if (t == 3) System.out.println("The answer was " + a + b);
        }
        System.out.println("Total score: " + score + "/10");
    }
}
