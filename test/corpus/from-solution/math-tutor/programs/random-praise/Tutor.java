import java.util.*;
public class Tutor {
    static Scanner sc = new Scanner(System.in);
    static Random r = new Random();
    static int right, total;
    static void quiz(String q, int ans) {
        String[] praise = {"Very good!", "Excellent!", "Nice work!", "Keep up the good work!"};
        total++;
        System.out.println("How much is " + q + "?");
        for (int i = 0; i < 3; i++) {
            if (sc.nextInt() == ans) {
                System.out.println(praise[r.nextInt(4)]);
                right++;
                return;
            }
            if (i < 2) System.out.println("No. Please try again.");
        }
        System.out.println("No. It was " + ans);
    }
    public static void main(String[] args) {
        int c;
        do {
            System.out.println("\nMENU\n1. Add\n2. Subtract\n3. Multiply\n4. Exit");
            c = sc.nextInt();
            int x = r.nextInt(10) + 1, y = r.nextInt(10) + 1;
            switch (c) {
                case 1: quiz(x + " plus " + y, x + y); break;
                case 2: quiz(Math.max(x, y) + " minus " + Math.min(x, y), Math.abs(x - y)); break;
                case 3: quiz(x + " times " + y, x * y); break;
            }
        } while (c != 4);
        System.out.println("Problems asked: " + total + "\nProblems solved: " + right);
    }
}
