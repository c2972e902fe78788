import java.util.Scanner;
class Question {
    int a = (int)(Math.random()*9+1);
    int b = (int)(Math.random()*9+1);
    String op;
    Question() {
        double d = Math.random()*3;
        if (d < 1) op = "*"; else if (d < 2) op = "+"; else op = "-";
        if (op.equals("-")) { int big = Math.max(a,b); b = Math.min(a,b); a = big; }
    }
    int answer() {
        if (op.equals("+")) return a+b;
        if (op.equals("-")) return a-b;
        return a*b;
    }
    public String toString() { return a + " " + op + " " + b; }
}
public class Quiz {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("Enter amount of questions:");
        int n = s.nextInt();
        int pts = 0;
        for (int i = 0; i < n; i++) {
            Question q = new Question();
            System.out.println("Solve: " + q);
            int u = s.nextInt();
            if (u != q.answer()) System.out.println("Nope, " + u + " is wrong. Answer: " + q.answer());
            else { pts++; System.out.println("Right!"); }
        }
        System.out.println("Your percentage is " + String.format("%.1f", (double) pts / n * 100) + "%");
        System.out.println("You answered " + pts + " out of " + n + " correctly");
    }
}
