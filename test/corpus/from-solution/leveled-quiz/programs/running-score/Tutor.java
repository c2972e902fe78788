import java.util.*;
public class Tutor {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        System.out.println("==== Addition Tutor ====\nYou get 10 problems and 3 chances at each.");
        System.out.print("Enter level 1-3: ");
        int l = in.nextInt();
        while (l != 1 && l != 2 && l != 3) {
            System.out.print(l + " isnt a level. Enter level 1-3: ");
            l = in.nextInt();
        }
        System.out.println("Level " + l + " it is!");
        int[][] p = new int[10][2];
        for (int[] row : p)
            for (int j = 0; j < 2; j++)
                row[j] = l == 1 ? r.nextInt(10) : l == 2 ? r.nextInt(90) + 10 : r.nextInt(900) + 100;
        int points = 0;
        for (int[] row : p) {
            boolean ok = false;
            for (int t = 1; t <= 3 && !ok; t++) {
                System.out.print("[try " + t + "] " + row[0] + " + " + row[1] + " = ");
                int ans = in.nextInt();
                ok = ans == row[0] + row[1];
                System.out.println(ans + (ok ? " is right!" : " is wrong."));
            }
            if (ok) points++;
            else System.out.println("Solution: " + (row[0] + row[1]));
            System.out.println("Points so far: " + points + "\n");
        }
        System.out.println("Final score: " + points + " correct, " + (10 - points) + " missed");
    }
}
