import java.util.*;

public class LottoGame {
    static int compare(int[] a, int[] b) {
        int same = 0;
        for (int i = 1; i < a.length; i++) {
            if (a[i] == b[i]) same++;
        }
        return same;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random r = new Random();
        int[] lotto = new int[5];
        int[] picks = new int[5];
        for (int i = 0; i < 5; i++) {
            lotto[i] = r.nextInt(10);
            System.out.println("Enter pick " + (i + 1));
            picks[i] = kb.nextInt();
            while (picks[i] > 9 || picks[i] < 0) {
                System.out.println("Invalid pick, enter 0-9");
                picks[i] = kb.nextInt();
            }
        }
        System.out.println("Lottery: " + Arrays.toString(lotto));
        System.out.println("Player: " + Arrays.toString(picks));
        System.out.println("Number of matches: " + compare(lotto, picks));
        if (compare(lotto, picks) == 5) System.out.println("You get the grand prize");
    }
}
