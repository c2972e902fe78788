import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int total = 0;
        boolean stop = false;
        System.out.println("+--------------+\n| Eighteen!    |\n+--------------+");
        while (!stop && total <= 18) {
            int a = r.nextInt(6) + 1, b = r.nextInt(6) + 1;
            total += a + b;
            System.out.printf("The dice show %d, %d (total %d)%n", a, b, total);
            if (total <= 18) {
                System.out.printf("You are at %d. Another roll? ", total);
                stop = in.next().startsWith("n");
            }
        }
        if (!stop) System.out.println("Oh no, that is too much. Winner: computer");
        else {
            int cpu = r.nextInt(6) + r.nextInt(6) + r.nextInt(6) + 3;
            System.out.println("Computer scored " + cpu);
            System.out.println(cpu == total ? "It's a draw" : cpu > total ? "Winner: computer" : "Winner: you");
        }
    }
}
