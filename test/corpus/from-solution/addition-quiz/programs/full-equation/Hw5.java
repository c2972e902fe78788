import java.util.Scanner;
public class Hw5 {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int count = 0, good = 0;
        while (count < 5) {
            int n1 = 1 + (int)(Math.random() * 20), n2 = 1 + (int)(Math.random() * 20);
            int sign = (int)(Math.random() * 2) == 0 ? 1 : -1;
            String q = n1 + (sign == 1 ? "+" : "-") + n2;
            if (count == 4) System.out.println("Last one!");
            System.out.print("Solve " + q + "\nYour anwser: ");
            int ans = Integer.parseInt(input.nextLine().trim());
            if (ans == n1 + sign * n2) { good++; System.out.print("RIGHT! "); }
            else System.out.print("WRONG! ");
            System.out.println(q + "=" + (n1 + sign * n2));
            count++;
        }
        System.out.println("You answered " + good + " correctly. " + (good == 5 ? "Amazing!" : good >= 3 ? "Decent." : "Yikes."));
    }
}
