import java.util.*;
public class CardGame {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random gen = new Random();
        int shown = gen.nextInt(1, 14);
        for (int round = 1; ; round++) {
            System.out.printf("--- Round %d ---%nCard: [%d]%n(h)igher / (l)ower > ", round, shown);
            String g = sc.next();
            int hidden = gen.nextInt(1, 14);
            System.out.printf("Next: [%d]%n", hidden);
            if (g.equalsIgnoreCase("h") && hidden > shown || g.equalsIgnoreCase("l") && hidden < shown) {
                System.out.println("Good guess");
                shown = hidden;
            } else {
                System.out.println("Bad guess. Your streak was " + (round - 1));
                return;
            }
        }
    }
}
