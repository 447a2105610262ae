"""Sets up agents and rules on a daemon under test."""

import json

from sayso_api.v1 import agents_pb2 as wire
from sayso_api.v1.agents_pb2_grpc import AgentServiceStub
from sayso_api.v1.policy_pb2 import Permission
from tool_servers.kit import Host


def definition(**fields):
    if "tools" in fields:
        fields["tools_json"] = json.dumps(fields.pop("tools"))
    return {name: {"names": value} if isinstance(value, list) else value for name, value in fields.items()}


def custom_tool(name, body, description="Does a thing", **properties):
    schema = {"type": "object", "properties": {key: {"type": kind} for key, kind in properties.items()}}
    return {"name": name, "description": description, "schema": schema} | {
        "command" if isinstance(body, str) else "plan": body
    }


def use(agent, tool, /, **arguments):
    return {"verb": "use_tool", "agent": agent, "tool": tool, "arguments": arguments}


class Team(Host):
    @property
    def stub(self):
        return AgentServiceStub(self.api.channel)

    def agents(self):
        return {each.definition.name: each for each in self.stub.ListAgents(wire.ListAgentsRequest()).agents}

    def rules(self):
        return {each.name: each for each in self.stub.ListRules(wire.ListRulesRequest()).rules}

    def create(self, name, **fields):
        return self.stub.CreateAgent(wire.CreateAgentRequest(definition=definition(name=name, **fields))).agent

    def edit(self, agent, /, **fields):
        return self.stub.UpdateAgent(wire.UpdateAgentRequest(name=agent, changes=definition(**fields))).agent

    def delete(self, name):
        self.stub.DeleteAgent(wire.DeleteAgentRequest(name=name))

    def set_tool(self, agent, tool, permission, **fields):
        permission = f"PERMISSION_{permission.upper()}"
        self.stub.UpdateAgentTool(wire.UpdateAgentToolRequest(agent=agent, tool=tool, permission=permission, **fields))

    def tool_states(self, agent):
        return [Permission.Name(tool.permission).partition("_")[2].lower() for tool in self.agents()[agent].tools]

    def add_rule(self, name, text):
        self.stub.CreateRule(wire.CreateRuleRequest(name=name, text=text))

    def edit_rule(self, name, **fields):
        self.stub.UpdateRule(wire.UpdateRuleRequest(name=name, **fields))

    def take_in(self, content):
        content = content if isinstance(content, bytes) else json.dumps({"version": 1, "agents": content}).encode()
        return self.stub.ImportAgents(wire.ImportAgentsRequest(content=content))

    def shown_verbs(self):
        """In the examples of the last prompt."""
        replies = (each["content"] for each in self.prompts()[-1]["messages"] if each["role"] == "assistant")
        return {call.partition("(")[0] for reply in replies for call in reply.split("; ")}
