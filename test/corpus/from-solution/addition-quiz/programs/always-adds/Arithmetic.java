import java.util.*;
public class Arithmetic {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        String[] ops = {"+", "-"};
        int c = 0;
        for (int i = 0; i < 5; i++) {
            int a = r.nextInt(20) + 1, b = r.nextInt(20) + 1;
            System.out.println(a + " " + ops[r.nextInt(2)] + " " + b + " = ?");
            if (s.nextInt() == a + b) { c++; System.out.println("Correct"); }
            else System.out.println("Wrong, answer: " + (a + b));
        }
        System.out.println("Score " + c + "/5. " + (c == 5 ? "Great" : c >= 3 ? "Good" : "Poor"));
    }
}
