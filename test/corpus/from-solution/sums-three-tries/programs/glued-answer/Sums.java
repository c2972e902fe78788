import java.util.*;

public class Sums {
    static Random r = new Random();

    static int make(int l) {
        return l == 1 ? r.nextInt(10) : l == 2 ? r.nextInt(90) + 10 : r.nextInt(900) + 100;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int l = 0, good = 0;
        while (l < 1 || l > 3) {
            System.out.print("Pick level 1, 2 or 3: ");
            l = s.nextInt();
        }
        for (int i = 0; i < 10; i++) {
            int x = make(l), y = make(l), t = 0;
            for (; t < 3; t++) {
                System.out.print("Solve " + x + " + " + y + " : ");
                if (s.nextInt() == x + y) break;
                System.out.println("Not correct");
            }
            if (t == 3) System.out.println("Correct answer: " + x + y);
            else good++;
        }
        System.out.println("Your result is " + good + " of 10");
    }
}
