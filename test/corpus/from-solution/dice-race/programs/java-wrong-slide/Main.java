import java.util.*;
public class Main {
    public static void main(String[] x) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        System.out.print("Tell me your name: ");
        String[] n = {in.nextLine(), "Computer"};
        int[] p = {0, 0};
        int rounds = 0;
        while (p[0] < 30 && p[1] < 30) {
            System.out.print("Hit enter to play a round ");
            in.nextLine();
            rounds++;
            for (int i = 0; i < 2 && p[0] < 30; i++) {
                int d = r.nextInt(6) + 1;
                int q = Math.min(30, p[i] + d);
                p[i] = q == 9 ? 4 : q == 17 ? 12 : q == 26 ? 15 : q;
                System.out.println(n[i] + " rolled " + d);
                if (q != p[i]) System.out.println("That's a slide.");
                System.out.println(n[i] + " is at " + p[i]);
            }
            for (int i = 0; i < 2; i++) {
                for (int j = 1; j <= 30; j++) System.out.print(j == p[i] ? "O" : "_");
                System.out.println();
            }
        }
        System.out.println(n[p[0] == 30 ? 0 : 1] + " won the race in " + rounds + " rounds");
    }
}
