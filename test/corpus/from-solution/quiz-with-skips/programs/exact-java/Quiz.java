import java.util.Scanner;
public class Quiz {
    static Scanner in = new Scanner(System.in);
    static int right, wrong, skip, score;
    static void ask(String q, String a, String b, String c, String key) {
        System.out.println(q + "\nA) " + a + "\nB) " + b + "\nC) " + c);
        System.out.print("Your answer (A, B, C or S to skip): ");
        String s = in.next().toUpperCase();
        while (!s.matches("[ABCS]")) {
            System.out.print("Please type A, B, C or S.\nYour answer (A, B, C or S to skip): ");
            s = in.next().toUpperCase();
        }
        if (s.equals("S")) { skip++; System.out.println("Skipped."); }
        else if (s.equals(key)) { right++; score += 3; System.out.println("Correct!"); }
        else { wrong++; score--; System.out.println("Wrong. The answer is " + key + "."); }
    }
    public static void main(String[] args) {
        ask("How many bits are in a byte?", "4", "8", "16", "B");
        ask("Which one is an input device?", "Keyboard", "Monitor", "Speaker", "A");
        ask("What is binary 101 in decimal?", "3", "6", "5", "C");
        ask("Which one loses its data without power?", "Disk", "RAM", "DVD", "B");
        System.out.println("Right: " + right + ", wrong: " + wrong + ", skipped: " + skip);
        System.out.println("Score: " + score);
        System.out.println(score >= 5 ? "You passed." : "You failed.");
    }
}
