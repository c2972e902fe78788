import java.util.Scanner;
public class Main {
    static int turn(String who) {
        int x = (int)(Math.random() * 6) + 1, y = (int)(Math.random() * 6) + 1;
        System.out.println(who + " got a " + x + " and a " + y + " for " + (x + y));
        if (x + y == 2) System.out.println("Snake eyes!");
        return x + y;
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int me = 0, pc = 0, n = 1;
        do {
            System.out.print("ROUND " + n++ + " - press ENTER ");
            sc.nextLine();
            int c = turn("The computer"), u = turn("You");
            if (c > u) { pc++; System.out.println("You lost this one"); }
            if (u > c) { me++; System.out.println("You won this one"); }
            if (u == c) System.out.println("Its a tie, no points");
        } while (me < 3 && pc < 3);
        if (me == 3) System.out.println("Congradulations you won " + me + "-" + pc);
        else System.out.println("The computer won " + pc + "-" + me);
    }
}
