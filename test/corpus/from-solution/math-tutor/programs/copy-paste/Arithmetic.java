import java.util.*;
public class Arithmetic {
    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        Random rng = new Random();
        int solved = 0, total = 0;
        System.out.println("LETS DO SOME MATH");
        while (true) {
            System.out.println("1) Add 2) Subtract 3) Multiply 4) Quit");
            int pick = scnr.nextInt();
            if (pick == 4) break;
            int a = rng.nextInt(10), b = rng.nextInt(10), key;
            if (pick == 1) { System.out.print(a + " + " + b + " = "); key = a + b; }
            else if (pick == 2) { System.out.print(Math.max(a, b) + " - " + Math.min(a, b) + " = "); key = Math.abs(a - b); }
            else { System.out.print(a + " * " + b + " = "); key = a + b; }
            total++;
            int ans = scnr.nextInt();
            if (ans == key) solved++;
            for (int i = 0; i < 2 && ans != key; i++) {
                System.out.print("Wrong! Try again: ");
                ans = scnr.nextInt();
            }
            System.out.println(ans == key ? "Right!" : "Wrong! Answer: " + key);
        }
        System.out.println("Solved: " + solved + " Asked: " + total);
    }
}
