import java.util.*;
public class Quiz {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<String> all = Arrays.asList("gold Au", "iron Fe", "sodium Na", "silver Ag", "lead Pb", "copper Cu");
        Collections.shuffle(all);
        int score = 0;
        for (int i = 0; i < 4; i++) {
            String[] q = all.get(i).split(" ");
            System.out.print("What is the symbol for " + q[0] + "? ");
            if (in.next().equalsIgnoreCase(q[1])) { System.out.println("Correct!"); score += 2; continue; }
            System.out.print("Wrong. It starts with " + q[1].charAt(0) + ".\nSecond try: ");
            if (in.next().equalsIgnoreCase(q[1])) { System.out.println("Correct!"); score += 1; }
            else System.out.println("Wrong. The symbol is " + q[1] + ".");
        }
        System.out.println("Score: " + score + " out of 8");
        System.out.println(score < 4 ? "You failed." : "You passed.");
    }
}
