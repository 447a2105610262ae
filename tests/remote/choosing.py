from driver import Driver
from remote.services import MODEL
from sayso_api.v1 import remote_models_pb2 as wire
from sayso_api.v1.remote_models_pb2_grpc import RemoteModelServiceStub

REQUEST, CALL = "Move draft.txt to Done", 'move("draft.txt", to="Done")'
ANSWER = {"verb": "answer", "question": "Why is the sky blue?"}


class RemoteDriver(Driver):
    def __init__(self, base):
        super().__init__(base)
        self.environment |= {
            "OPENAI_API_KEY": "sk-for-openai-alone",
            "OPENAI_CUSTOM_HEADERS": "X-Secret: for-openai-alone",
            "ANTHROPIC_API_KEY": "",
            "GEMINI_API_KEY": "",
        }

    @property
    def remote(self):
        return RemoteModelServiceStub(self.api.channel)

    def store_key(self, service, key):
        place = {"provider": service.provider, "address": service.address}
        self.remote.UpdateRemoteKey(wire.UpdateRemoteKeyRequest(**place, key=key))

    def choose(self, provider, address, model=MODEL):
        return self.remote.UseRemoteModel(wire.UseRemoteModelRequest(provider=provider, address=address, model=model))

    def use(self, service):
        if service.key:
            self.store_key(service, service.key)
        self.choose(service.provider, service.address)
        return service

    def go_local(self):
        self.remote.UseLocalModel(wire.UseLocalModelRequest())

    def check(self):
        return self.remote.CheckRemoteModel(wire.CheckRemoteModelRequest())
