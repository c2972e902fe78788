import java.util.*;
public class Keno {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("$$$ KENO $$$\n1 hit pays $2, 2 hits pay $10, 3 hits pay $75");
        List<Integer> t = new ArrayList<>(), balls = new ArrayList<>();
        while (t.size() < 3) {
            System.out.print("Choose a number (1-12): ");
            int x = in.nextInt();
            if (x < 1 || x > 12) System.out.println("Out of range!");
            else if (t.contains(x)) System.out.println("You already have " + x + "!");
            else t.add(x);
        }
        for (int i = 1; i <= 12; i++) balls.add(i);
        Collections.shuffle(balls);
        List<Integer> win = balls.subList(0, 5);
        Collections.sort(win);
        System.out.println("Your ticket: " + t);
        System.out.println("Winning numbers: " + win);
        t.retainAll(win);
        int cash = 0;
        switch (t.size()) {
            case 1: cash = 2; break;
            case 2: cash = 10; break;
            case 3: cash = 75; break;
        }
        System.out.println("You hit " + t.size() + " and recieve $" + cash);
    }
}
