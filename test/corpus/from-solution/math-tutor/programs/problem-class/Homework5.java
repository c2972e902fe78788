import java.util.*;
class Problem {
    int a = (int) (1 + Math.random() * 10), b = (int) (1 + Math.random() * 10), answer;
    String text;
    Problem(int type) {
        if (type == 1) { text = a + "+" + b; answer = a + b; }
        else if (type == 3) { text = a + "*" + b; answer = a * b; }
        else if (a > b) { text = a + "-" + b; answer = a - b; }
        else { text = b + "-" + a; answer = b - a; }
    }
}
public class Homework5 {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int wins = 0, all = 0;
        while (true) {
            System.out.print("Addition (1), subtraction (2), multiplication (3) or quit (4)? ");
            String line = s.nextLine().trim();
            if (line.equals("4")) break;
            if (!line.matches("[123]")) { System.out.println("Huh?"); continue; }
            Problem p = new Problem(Integer.parseInt(line));
            all++;
            System.out.println("Solve: " + p.text);
            int misses = 0;
            while (misses < 3) {
                System.out.print("Your answer: ");
                int v = Integer.parseInt(s.nextLine().trim());
                if (v == p.answer) { System.out.println("Yes, " + v + " is correct"); wins++; break; }
                misses++;
                System.out.println(v + " is wrong. " + (misses < 3 ? "Try again" : "I was looking for " + p.answer));
            }
        }
        System.out.println("Out of " + all + " questions you got " + wins + " right. See ya!");
    }
}
