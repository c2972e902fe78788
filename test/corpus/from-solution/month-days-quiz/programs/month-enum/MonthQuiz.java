import java.time.Month;
import java.util.*;
public class MonthQuiz {
    public static void main(String[] args) {
        List<Month> all = Arrays.asList(Month.values());
        Collections.shuffle(all);
        Scanner sc = new Scanner(System.in);
        int right = 0;
        for (int i = 0; i < 5; i++) {
            Month m = all.get(i);
            System.out.println((i + 1) + ") Number of days in " + m + ":");
            if (sc.nextInt() == m.length(false)) { right++; System.out.println("Good job"); }
            else System.out.println("Incorrect. The correct answer is " + m.length(false));
            System.out.println("So far: " + right + " right");
        }
        double pct = right * 100.0 / 5;
        System.out.println("Final score " + right + "\nPercent " + pct);
        System.out.println(pct >= 60 ? "Congratulations you pass" : "Sorry you fail");
    }
}
