import java.util.*;

public class Practice {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        String[] praise = {"Great!", "Good work!", "Outstanding!", "Bravo!"};
        System.out.print("Enter number of questions: ");
        int n = s.nextInt(), correct = 0;
        for (int i = 0; i < n; i++) {
            int x = r.nextInt(9), y = r.nextInt(9);
            System.out.print(x + " x " + y + " = ");
            int ans = s.nextInt();
            if (ans != x * y) {
                System.out.println("Incorrect. Try again.");
                System.out.print(x + " x " + y + " = ");
                ans = s.nextInt();
            } else {
                correct++;
            }
            System.out.println(praise[r.nextInt(4)]);
        }
        System.out.println("Result: " + correct + " out of " + n);
    }
}
