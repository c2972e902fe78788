import java.util.*;
public class Suitcase {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        ArrayList<String> list = new ArrayList<>();
        list.add("socks"); list.add("map"); list.add("camera");
        System.out.println(list);
        while (true) {
            System.out.print("Command (add, remove, sort, done): ");
            String cmd = in.nextLine();
            if (cmd.equals("add")) {
                System.out.print("Which item? ");
                list.add(in.nextLine());
                System.out.println(list);
            } else if (cmd.equals("remove")) {
                System.out.print("Which item? ");
                String it = in.nextLine();
                if (!list.remove(it)) System.out.println(it + " is not in the list.");
                System.out.println(list);
            } else if (cmd.equals("sort")) {
                Collections.sort(list);
                System.out.println(list);
            } else if (cmd.equals("done")) {
                break;
            } else System.out.println("Unknown command.");
        }
        System.out.println("Items packed: " + list.size());
    }
}
