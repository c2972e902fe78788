import java.util.Scanner;
public class Race {
    static int turn(String n, int from) {
        int die = (int) (Math.random() * 6) + 1;
        int to = from + die;
        if (to > 30) to = 30;
        System.out.println(n + " threw " + die + ": " + from + " -> " + to);
        int back = 0;
        switch (to) {
            case 9: back = 4; break;
            case 17: back = 10; break;
            case 26: back = 15; break;
        }
        if (back > 0) {
            System.out.println("  Uh oh, slide! Back to " + back);
            return back;
        }
        return to;
    }
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Player name:");
        String n = kb.nextLine();
        int a = 0, b = 0, count = 0;
        do {
            System.out.println("Your turn " + n + ", press ENTER");
            kb.nextLine();
            count++;
            a = turn(n, a);
            if (a != 30) b = turn("The computer", b);
            String x = "YOU ", y = "CPU ";
            for (int i = 1; i <= 30; i++) {
                x += i == a ? "@" : "=";
                y += i == b ? "#" : "=";
            }
            System.out.println(x + "\n" + y);
            if (a > b) System.out.println("You are ahead.");
            else if (b > a) System.out.println("You are behind.");
            else System.out.println("Neck and neck.");
        } while (a < 30 && b < 30);
        if (a == 30) System.out.println("Congratulations " + n + ", you won in " + count + " rounds.");
        else System.out.println("Sorry " + n + ", the computer won in " + count + " rounds.");
    }
}
