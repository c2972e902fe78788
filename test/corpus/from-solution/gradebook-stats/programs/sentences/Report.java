import java.util.*;
public class Report {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        IntSummaryStatistics st = new IntSummaryStatistics();
        int x;
        do {
            System.out.println("Next score please:");
            x = s.nextInt();
            if (x > 100) System.out.println("Error: max is 100");
            else if (x >= 0) { st.accept(x); System.out.println("Added " + x); }
        } while (x != -1);
        double a = st.getAverage();
        char g = 'F';
        for (int i = 0; i < 4; i++) if (a >= 60 + 10*i) g = (char)('D' - i);
        if (st.getCount() == 0) System.out.println("You didnt enter any scores");
        else System.out.printf("You entered %d scores with an avarage of %.1f.%nThe best was %d and the worst was %d.%nThat is a %c.%n", st.getCount(), a, st.getMax(), st.getMin(), g);
    }
}
