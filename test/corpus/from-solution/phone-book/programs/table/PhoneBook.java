import java.util.*;

public class PhoneBook {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Map<String, Integer> map = new LinkedHashMap<>();
        while (true) {
            System.out.println("[1] Add [2] Look up [3] Change [4] Delete [5] List [6] Quit");
            System.out.print("Selection: ");
            int c = in.nextInt();
            String n = "";
            if (c > 0 && c < 5) { System.out.print("Name? "); n = in.next(); }
            switch (c) {
                case 1:
                    if (map.containsKey(n)) { System.out.println("Error: duplicate name."); break; }
                    System.out.print("Extension? ");
                    map.put(n, in.nextInt());
                    System.out.println("Saved.");
                    break;
                case 2:
                    System.out.println(map.containsKey(n) ? "Extension: " + map.get(n) : "Error: no such name.");
                    break;
                case 3:
                    if (!map.containsKey(n)) { System.out.println("Error: no such name."); break; }
                    System.out.print("New extension? ");
                    map.put(n, in.nextInt());
                    System.out.println("Saved.");
                    break;
                case 4:
                    System.out.println(map.remove(n) == null ? "Error: no such name." : "Removed.");
                    break;
                case 5:
                    if (map.isEmpty()) { System.out.println("Nothing to list."); break; }
                    System.out.println("NAME        EXT\n----------------");
                    for (String k : map.keySet()) System.out.printf("%-12s%d%n", k, map.get(k));
                    System.out.println("Total: " + map.size());
                    break;
                case 6:
                    return;
                default:
                    System.out.println("Error: choose 1-6.");
            }
        }
    }
}
